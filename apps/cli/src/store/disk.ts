import {
  closeSync,
  fsync,
  mkdirSync,
  openSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

export function isSystemError(error: unknown): error is NodeJS.ErrnoException & { code: string } {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}

export function meansNoRoom(code: string | undefined): boolean {
  return code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG';
}

export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isSystemError(error) && ['ENOENT', 'ENOTDIR'].includes(error.code)) return undefined;
    throw error;
  }
}

export function makeFolderFor(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return path;
}

export function erase(path: string): void {
  unlessMissing(() => {
    unlinkSync(path);
  });
}

/** The one slow call, so the only one that leaves the thread free to draw. */
async function flush(path: string, mode: 'r' | 'r+'): Promise<void> {
  const handle = openSync(path, mode);
  try {
    await promisify(fsync)(handle);
  } finally {
    closeSync(handle);
  }
}

/** Makes the renames in a folder survive a power cut. Not every system lets a folder be flushed. */
export function flushFolder(folder: string): Promise<void> {
  return flush(folder, 'r').catch(() => undefined);
}

export function draftOf(path: string): string {
  return `${path}.${process.pid}.tmp`;
}

/** Writes a file's next contents beside it, for its owner alone to read. */
export function writeDraft(path: string, contents: string | Uint8Array): void {
  writeFileSync(draftOf(path), contents, { mode: 0o600 });
}

export function flushDraft(path: string): Promise<void> {
  return flush(draftOf(path), 'r+');
}

/** Tidies up after a failure, which one of its own must not hide. */
export function dropDraft(path: string): void {
  try {
    unlinkSync(draftOf(path));
  } catch {
    // It was never written, or will be cleared later.
  }
}

/** Replaces a file whole or not at all. `makeWay` runs once the new contents are safe on disk. */
export async function writeAtomically(
  path: string,
  contents: string | Uint8Array,
  makeWay?: () => void,
): Promise<void> {
  try {
    writeDraft(path, contents);
    await flushDraft(path);
    makeWay?.();
    renameSync(draftOf(path), path);
  } catch (error) {
    dropDraft(path);
    throw error;
  }
  await flushFolder(dirname(path));
}
