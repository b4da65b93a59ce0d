export const DOWNLOAD_ICON = 'M12 4v11M7 11l5 5 5-5M5 20h14';

/** Long enough for any browser to have begun saving the file. */
const KEEP_MS = 60_000;

export function download(fileName: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_MS);
}

export function downloadCsv(name: string, csv: BlobPart): void {
  download(`${name}.csv`, csv, 'text/csv;charset=utf-8');
}
