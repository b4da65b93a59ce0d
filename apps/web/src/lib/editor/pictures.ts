import { readPicture } from '@worldcraft/core/questions';
import type { Editor } from './editor.svelte.ts';
import { focusedField, focusField } from './focus.ts';
import type { EditorMessages } from './messages.ts';

const LIMITS = { megabytes: 20, megapixels: 64 };
/** Sharp on a projector. */
const LONGEST_SIDE = 1280;
/** Up to this length a PNG is kept, as it does not blur a diagram. */
const LONGEST_PNG = 200_000;
const JPEG_QUALITIES = [0.85, 0.6, 0.3];

type Refusal = keyof EditorMessages['picture']['refused'];
type Scaled = { readonly id: string; readonly data: string } | Refusal;

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      resolve(typeof reader.result === 'string' ? reader.result : 'data:,');
    };
    reader.readAsDataURL(file);
  });
}

/** An image element reads only the header, so a small file of vast size is refused without being unpacked. */
async function sizeOf(file: Blob): Promise<{ width: number; height: number } | undefined> {
  const image = new Image();
  image.src = await dataUrlOf(file);
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  return image.naturalWidth > 0
    ? { width: image.naturalWidth, height: image.naturalHeight }
    : undefined;
}

/** Drawing it afresh also leaves behind what a camera notes, such as where it was. */
async function scaleDown(file: Blob): Promise<Scaled> {
  if (file.size > LIMITS.megabytes * 1024 * 1024) return 'tooBig';
  const size = await sizeOf(file);
  if (!size) return 'notPicture';
  if (size.width * size.height > LIMITS.megapixels * 1e6) return 'tooBig';
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!bitmap || !context) return 'notPicture';

  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  // Black lines on nothing would be lost in the dark theme.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  const png = file.type === 'image/jpeg' ? undefined : canvas.toDataURL('image/png');
  for (const quality of JPEG_QUALITIES) {
    const isSmall = png !== undefined && png.length <= LONGEST_PNG;
    const read = readPicture(isSmall ? png : canvas.toDataURL('image/jpeg', quality));
    if (read.ok) return read.value;
  }
  return 'tooBig';
}

function refuse(editor: Editor, why: Refusal): void {
  editor.refusal = (text) => text.picture.refused[why](LIMITS);
}

/** Gives the question on show a picture, and asks for its description. */
export async function attachPicture(editor: Editor, file: Blob): Promise<void> {
  const [asked, field] = [editor.row, focusedField()];
  const askedAt = editor.work.at;
  const scaled = await scaleDown(file);
  if (typeof scaled === 'string') {
    refuse(editor, scaled);
    return;
  }
  // Meanwhile the question may have been moved, or typed in.
  const at = editor.rows.includes(asked) ? editor.rows.indexOf(asked) : askedAt;
  const row = editor.rows[at];
  if (!row || row.kind === 'word') return;
  const isWaiting = editor.row === asked && focusedField() === field;
  editor.autosave.update({ pictures: { ...editor.work.pictures, [scaled.id]: scaled.data } });
  const description = row.picture?.description ?? '';
  editor.edit({ picture: { id: scaled.id, description } }, undefined, at);
  if (isWaiting) focusField('description');
}

export function pastePicture(editor: Editor, event: ClipboardEvent): void {
  const data = event.clipboardData;
  const file = data?.files[0];
  // Word and Excel copy a picture of the text along with the text.
  if (!file || (data.types.includes('text/html') && data.getData('text/plain').trim())) return;
  event.preventDefault();
  void attachPicture(editor, file);
}

/** Whether what is dragged is a file or a link, which the browser would leave the page to open. */
export function isFileOrLink({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.some((type) => type === 'Files' || type === 'text/uri-list') ?? false;
}

export function dropPicture(editor: Editor, event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (file) void attachPicture(editor, file);
  else refuse(editor, 'link');
}
