/** Those that spreadsheets save text in, by the names that `TextDecoder` gives them. */
export const ENCODINGS = ['utf-8', 'windows-1252', 'utf-16le', 'utf-16be', 'macintosh'] as const
export type Encoding = (typeof ENCODINGS)[number]

/** In lower case, without punctuation. */
const LABELS: Record<Encoding, string[]> = {
  'utf-8': ['utf8', 'utf8bom', 'utf8sig', 'ascii', 'usascii'],
  'windows-1252': ['windows1252', 'win1252', 'cp1252', 'ansi', 'latin1', 'iso88591'],
  'utf-16le': ['utf16le', 'utf16', 'ucs2', 'unicode'],
  'utf-16be': ['utf16be'],
  macintosh: ['macintosh', 'mac', 'macroman', 'xmacroman'],
}

export function encodingNamed(label: string): Encoding | undefined {
  const key = label.toLowerCase().replace(/[-_ ]/g, '')
  return ENCODINGS.find((encoding) => LABELS[encoding].includes(key))
}
