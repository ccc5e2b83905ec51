import { Select } from "../ui/form";

/** What a file's names may be written in. The server knows these names, and many more. */
const encodings = {
  "UTF-8": "Unicode (UTF-8)",
  "windows-1252": "Western European (Windows-1252)",
  "windows-1250": "Central European (Windows-1250)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "KOI8-R": "Cyrillic (KOI8-R)",
  "windows-1253": "Greek (Windows-1253)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1255": "Hebrew (Windows-1255)",
  "windows-1256": "Arabic (Windows-1256)",
  "windows-1257": "Baltic (Windows-1257)",
  GB18030: "Chinese, simplified (GB18030)",
  Big5: "Chinese, traditional (Big5)",
  Shift_JIS: "Japanese (Shift JIS)",
  "EUC-KR": "Korean (EUC-KR)",
};

export function EncodingSelect({ hint }: { hint: string }) {
  return (
    <Select label="Encoding" name="encoding" hint={hint}>
      <option value="">Automatic</option>
      {Object.entries(encodings).map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </Select>
  );
}
