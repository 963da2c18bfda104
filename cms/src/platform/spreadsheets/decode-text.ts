import { encodingNamed, type Encoding } from '@vitrina/shared/platform/encodings'
import { chardet } from 'jschardet'

/** Offered more, the detector takes short Spanish texts for other languages. */
const DETECTED = ['ascii', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1252']

export interface DecodedText {
  text: string
  encoding: Encoding
}

function detectEncoding(bytes: Uint8Array): Encoding | undefined {
  // jschardet's shorter `detect` stops at 200 KB, and a file's first accent may come later.
  const options = { includeEncodings: DETECTED, maxBytes: Math.max(1, bytes.length) }
  return encodingNamed(chardet.detect(bytes, options).encoding ?? '')
}

/** Null for a file that is not text. */
export function decodeText(
  bytes: Uint8Array,
  encoding = detectEncoding(bytes),
): DecodedText | null {
  if (!encoding) return null
  const decoder = new TextDecoder(encoding)
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses curly quotes and €.
  const raw = decoder.decode(bytes, { stream: true }) + decoder.decode()
  if (raw.includes('\0')) return null
  const text = raw.replaceAll('\uFEFF', '').replace(/\r{1,3}\n|\r/g, '\n')
  return { text: text.normalize(), encoding }
}
