/** The build puts the bundled text of `main.ts` here, because a worker must start from a Blob. */
export const workerSource: string = '';
