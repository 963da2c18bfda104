import { FORMAT_LOCALES, otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'
import { readTokens } from '../texts/segments-tags'
import { writeKey, type ExportEntry } from './entry'

export const TWINS_CONTEXT = 'x-same-source'
export const ORIGIN = 'vitrina'

const CONTENT_TYPES: Record<string, string> = { b: 'bold', i: 'italic', u: 'underlined', a: 'link' }
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu

function escapeXml(text: string): string {
  return escapeMarkup(text.replace(NOT_XML, ' '))
}

/** An inline element's id is its tag's name, numbered from the second use on: `b`, `b-2`. */
function inlineXml(segment: string): string {
  const uses = new Map<string, number>()
  return readTokens(segment)
    .map((token) => {
      if (token.kind === 'text') return escapeXml(token.text)
      if (token.kind === 'close') return '</g>'
      const use = (uses.get(token.name) ?? 0) + 1
      uses.set(token.name, use)
      const id = use > 1 ? `${token.name}-${use}` : token.name
      if (token.kind === 'single') return `<x id="${id}"/>`
      const family = token.name.replace(/\d+$/, '')
      return `<g id="${id}" ctype="${CONTENT_TYPES[family] ?? `x-${family}`}">`
    })
    .join('')
}

function unitLines({ key, twinIds, context, notes, source, previous }: ExportEntry): string[] {
  const xml = key.segment ? inlineXml : escapeXml
  const state = previous ? 'needs-review-translation' : 'needs-translation'
  const twins = `<context context-type="${TWINS_CONTEXT}">${escapeXml(twinIds.join(' '))}</context>`
  const children = [
    `<source>${xml(source)}</source>`,
    `<target state="${state}">${xml(previous)}</target>`,
    ...[context, ...notes].map((note) => `<note>${escapeXml(note)}</note>`),
    twinIds.length > 0 && `<context-group purpose="information">${twins}</context-group>`,
    previous &&
      `<alt-trans origin="${ORIGIN}" alttranstype="previous-version" xml:space="preserve"><target>${xml(previous)}</target></alt-trans>`,
  ]
  return [
    `<trans-unit id="${escapeXml(writeKey(key))}" xml:space="preserve">`,
    ...children.filter(Boolean).map((line) => `  ${line}`),
    '</trans-unit>',
  ]
}

export function writeXliff(entries: ExportEntry[], target: Locale): string {
  const [from, into] = [FORMAT_LOCALES[otherLocale(target)], FORMAT_LOCALES[target]]
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">',
    `  <file original="${ORIGIN}" datatype="plaintext" source-language="${from}" target-language="${into}">`,
    '    <body>',
    ...entries.flatMap(unitLines).map((line) => `      ${line}`),
    '    </body>',
    '  </file>',
    '</xliff>\n',
  ].join('\n')
}
