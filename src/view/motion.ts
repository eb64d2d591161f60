/** Whether the player has asked their device for less motion. */
export const prefersStillness = () => matchMedia('(prefers-reduced-motion)').matches;
