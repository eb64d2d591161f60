interface DropTarget {
  isWanted(): boolean;
  take(input: File | string): void;
}

/** Text that a page moves about itself, and text on its way into a field, are not meant for the game. */
function isMeant({ dataTransfer, target }: DragEvent): boolean {
  const { types = [], effectAllowed } = dataTransfer ?? {};
  const isText = types.includes('text/plain') && effectAllowed !== 'move';
  return types.includes('Files') || (isText && !(target as Element).closest('textarea, input'));
}

/** Takes a file, a link or text that is dropped anywhere in `root`. Any other drag is left to the page. */
export function acceptDrops(root: HTMLElement | DocumentFragment, target: DropTarget): void {
  const onDrag = (event: DragEvent) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer || !isMeant(event) || !target.isWanted()) return;
    event.preventDefault();
    event.stopPropagation();
    root.querySelector('.frame')?.toggleAttribute('data-dropping', type === 'dragover');
    if (type === 'dragover') dataTransfer.dropEffect = 'copy';
    if (type === 'drop') target.take(dataTransfer.files[0] ?? dataTransfer.getData('text/plain'));
  };
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'])
    root.addEventListener(type, onDrag as EventListener);
}
