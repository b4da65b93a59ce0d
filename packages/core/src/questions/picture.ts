import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ok, type Problem, refuse, type Result } from '../kit/result.ts';

/** The most bytes in one picture. */
export const MAX_PICTURE_BYTES = 1024 * 1024;

/** A picture's bytes as a `data:` URL, under their hash. */
export interface PictureData {
  readonly id: string;
  readonly data: string;
}

/** Why a picture was refused. */
export type PictureProblem = Problem<'picture-format' | 'picture-too-big'>;

/** How each format begins in base64. SVG is not taken, as it can hold a script. */
const SIGNATURES = { png: /^iVBORw0KGg/, jpeg: /^\/9j\//, webp: /^UklGR.{6}XRUJQ/ };

/** Checks a picture given as a base64 `data:` URL. Its bytes tell its format, whatever the URL says. */
export function readPicture(url: string): Result<PictureData, PictureProblem> {
  const [prefix] = /^data:[\w/+.-]*;base64,/.exec(url) ?? [];
  if (prefix === undefined) return refuse('picture-format', {});
  const base64 = url.slice(prefix.length).replace(/\s+/g, '');
  if (base64.length > Math.ceil(MAX_PICTURE_BYTES / 3) * 4) return refuse('picture-too-big', {});
  const [format] = Object.entries(SIGNATURES).find(([, start]) => start.test(base64)) ?? [];
  if (!format || /[^A-Za-z\d+/=]/.test(base64)) return refuse('picture-format', {});
  const id = bytesToHex(sha256(utf8ToBytes(base64))).slice(0, 32);
  return ok({ id, data: `data:image/${format};base64,${base64}` });
}

/** Whether a picture is one that `readPicture` gave. */
export function isSoundPicture({ id, data }: PictureData): boolean {
  const read = readPicture(data);
  return read.ok && read.value.id === id && read.value.data === data;
}
