/** Deleting takes time by the byte, so a batch of expired rooms ends once it is this large. */
export const EXPIRY_BYTES = 1_000_000;

export interface NewPicture {
  readonly code: string;
  /** The room's own, under which a store may encrypt the picture. */
  readonly salt: string;
  readonly name: string;
  readonly bytes: Buffer;
}

export type Addition = 'kept' | 'too-large' | 'no-such-room';

/** The pictures of a store's rooms. They count in its usage, and are deleted with their room. */
export interface PictureStore {
  /**
   * Keeps a picture, unless its room's would then come to over `mostBytes`. One that is there under
   * that name already stays as it is. Once it resolves to `kept`, the picture is on disk.
   */
  add(picture: NewPicture, mostBytes: number): Promise<Addition>;
  /** Asked at each fetch, so it must be quick, and no quicker for a room that is not there. */
  has(code: string, name: string): Promise<boolean>;
  read(code: string, name: string): Promise<Buffer | undefined>;
  /** The size of all a room's pictures. */
  bytesIn(code: string): Promise<number>;
}
