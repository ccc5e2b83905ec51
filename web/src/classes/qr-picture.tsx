import type { qrCode } from "./qr-code";

export function QrPicture({ code, label }: { code: ReturnType<typeof qrCode>; label: string }) {
  return (
    <svg class="qr-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
      <path d={code.path} />
    </svg>
  );
}
