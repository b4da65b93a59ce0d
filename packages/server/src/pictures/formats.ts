/** How each format begins, in hexadecimal. SVG is not taken, as it can hold a script. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};
const SIGNATURE_BYTES = 12;

/** The media type of a picture, if its bytes are of a format that is taken. */
export function typeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, SIGNATURE_BYTES);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
