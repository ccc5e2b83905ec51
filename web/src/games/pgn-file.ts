const maxMegabytes = 4;

/** What a file's names may be written in. The server knows these names, and many more. */
export const encodings = {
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

/** A file's bytes in Base64. The server turns them into text, as it does for the command line. */
export async function readPgnFile(file: File): Promise<string> {
  if (file.size === 0) throw new Error(`The file ${file.name} is empty.`);
  if (file.size > maxMegabytes * 2 ** 20)
    throw new Error(`The file ${file.name} is over ${maxMegabytes} MB. Upload it in parts.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
