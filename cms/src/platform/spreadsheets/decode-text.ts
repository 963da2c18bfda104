function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return undefined
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Without `stream`, some versions of Node read this as Latin-1 and lose curly quotes and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or null for a file that is not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decode(bytes)
  if (text.includes('\0')) return null
  return text
    .replaceAll('\uFEFF', '')
    .replace(/\r{1,3}\n|\r/g, '\n')
    .normalize()
}
