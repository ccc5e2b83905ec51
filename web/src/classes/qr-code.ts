// A file of its own in the bundle, which only a coach's pages load.
import { encode } from "uqr";

/** A QR code as an SVG path, in a square of `size` units that has the margin which scanners need. */
export function qrCode(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
