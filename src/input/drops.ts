interface DropTarget {
  isWanted(): boolean;
  take(file: File): void;
}

/** Takes a file that is dropped anywhere in `root`. Any other drag is left to the page. */
export function acceptDrops(root: HTMLElement | DocumentFragment, target: DropTarget): void {
  const onDrag = (event: DragEvent) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files') || !target.isWanted()) return;
    event.preventDefault();
    event.stopPropagation();
    root.querySelector('.frame')?.toggleAttribute('data-dropping', type === 'dragover');
    if (type === 'dragover') dataTransfer.dropEffect = 'copy';
    if (type === 'drop' && dataTransfer.files[0]) target.take(dataTransfer.files[0]);
  };
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'])
    root.addEventListener(type, onDrag as EventListener);
}
