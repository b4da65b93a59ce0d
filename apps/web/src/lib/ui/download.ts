export const DOWNLOAD_ICON = 'M12 4v11M7 11l5 5 5-5M5 20h14';

/** Long enough for any browser to have begun saving the file. */
const KEEP_MS = 60_000;

/** At up to four bytes each, these fit the 255 of a file's name. */
const LONGEST_NAME = 60;

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A name that someone gave, as one that any system can give to a file. */
export function safeFileName(name: string, extension: string): string {
  const plain = name.replace(/[\p{C}\s\\/:*?"<>|]+/gu, ' ').replace(/^[ .~-]+/, '');
  const stem = Array.from(plain)
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[ .]+$/, '');
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem || 'worldcraft'}.${extension}`;
}

export function download(fileName: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_MS);
}
