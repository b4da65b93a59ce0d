/** The blank margin that scanners need, in modules. */
const BORDER = 4;

/** A link's QR code, as an SVG path on a square of `size`. */
export async function drawQr(
  link: string,
): Promise<{ size: number; version: number; path: string }> {
  const { encode } = await import('uqr');
  const { size, version, data } = encode(link, { ecc: 'L', border: BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, version, path: squares.join('') };
}
