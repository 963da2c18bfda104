import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'

// XML has no way to write these, and a single one makes a reader refuse the whole file.
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu

export function escapeXml(text: string): string {
  return escapeMarkup(text.replace(UNWRITABLE, ''), { numeric: true })
}

/** An element that holds text, or nothing at all when there is no text. */
export function element(name: string, text: string | null | undefined): string {
  return text ? `<${name}>${escapeXml(text)}</${name}>` : ''
}
