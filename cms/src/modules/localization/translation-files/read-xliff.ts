import { excerpt } from '@vitrina/shared/operations/problems'
import { DOMParser, ParseError, type Element } from '@xmldom/xmldom'
import { readIds, readKey, type ImportEntry } from './entry'
import { FileProblem, quotedId } from './file-problem'
import { readInline } from './read-inline'
import { ORIGIN, TWINS_CONTEXT } from './write-xliff'

/** The root of a well-formed document. The parser expands no entity and fetches nothing. */
function readXml(text: string): Element {
  const [, entity] = (/<!DOCTYPE/i.test(text) && /<!ENTITY[\s%]+([^\s>]*)/i.exec(text)) || []
  if (entity !== undefined) throw new FileProblem('entity', { name: excerpt(entity) })

  const parser = new DOMParser({
    // The default would also turn Unicode's line separators in a text into line breaks.
    normalizeLineEndings: (source) => source,
    onError: (_level, message) => {
      // A catalogue that was once misread holds this character, and so does its export.
      if (!message.startsWith('Unicode replacement character')) throw new Error(message)
    },
  })
  try {
    const root = parser.parseFromString(text, 'text/xml').documentElement
    if (root) return root
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    throw new FileProblem('malformed', { line: error.locator?.lineNumber || 1 })
  }
  throw new FileProblem('malformed', { line: 1 })
}

/** By namespace, so that a prefix changes nothing and a tool's own elements are passed over. */
function childrenNamed(parent: Element, name: string): Element[] {
  return [...parent.children].filter(
    (child) => child.localName === name && child.namespaceURI === parent.namespaceURI,
  )
}

function descendantsNamed(parent: Element, name: string): Element[] {
  return [...parent.getElementsByTagNameNS(parent.namespaceURI, name)]
}

function hasEmptySentence(target: Element): boolean {
  return descendantsNamed(target, 'mrk').some(
    (mark) => mark.getAttribute('mtype') === 'seg' && !mark.hasChildNodes(),
  )
}

/** Many tools leave `state` as they found it, so a changed text counts whatever its state. */
function progressOf(unit: Element, target: Element, isRich: boolean): ImportEntry['progress'] {
  if (!target.textContent?.trim()) return 'untouched'
  if (hasEmptySentence(target)) return 'partial'
  const state = target.getAttribute('state') ?? ''
  if (unit.getAttribute('approved') === 'yes') return 'done'
  if (['translated', 'signed-off', 'final'].includes(state)) return 'done'

  const exported = childrenNamed(unit, 'alt-trans')
    .filter((alternative) => alternative.getAttribute('origin') === ORIGIN)
    .flatMap((alternative) => childrenNamed(alternative, 'target'))
  // Some tools fill an untranslated target with its source.
  const copied = /^(new|needs-)/.test(state) ? childrenNamed(unit, 'source') : []
  const words = (element: Element): string => readInline(element, isRich).trim()
  const isAsExported = [...exported, ...copied].map(words).includes(words(target))
  return isAsExported ? 'untouched' : 'unreviewed'
}

/** Without `xml:space`, a line break may be only a tool's indentation. */
function isReflowed(unit: Element): boolean {
  const source = childrenNamed(unit, 'source')[0]?.textContent ?? ''
  return unit.getAttribute('xml:space') !== 'preserve' && !source.trim().includes('\n')
}

function readUnit(unit: Element, language: string | null): ImportEntry {
  const id = unit.getAttribute('id') ?? ''
  const line = unit.lineNumber ?? 1
  const key = readKey(id)
  if (!key) throw new FileProblem('unknownIdAtLine', { id: quotedId(id), line })
  if (language && language.toLowerCase().split(/[-_]/)[0] !== key.target) {
    throw new FileProblem('otherLanguage', { language: excerpt(language), target: key.target })
  }
  const twinIds = descendantsNamed(unit, 'context')
    .filter((context) => context.getAttribute('context-type') === TWINS_CONTEXT)
    .flatMap((context) => readIds(context.textContent ?? ''))
  const [target, second] = childrenNamed(unit, 'target')
  if (second) throw new FileProblem('twoTargets', { line })
  if (!target) return { key, twinIds, translation: '', progress: 'untouched' }

  const isRich = key.segment !== null
  const written = readInline(target, isRich)
  const translation = isReflowed(unit) ? written.replace(/[ \t\n]+/g, ' ') : written
  return { key, twinIds, translation, progress: progressOf(unit, target, isRich) }
}

export function readXliff(text: string): ImportEntry[] {
  const root = readXml(text)
  if (root.localName !== 'xliff') throw new FileProblem('unknownFormat')
  const version = root.getAttribute('version') ?? '1.2'
  if (!version.startsWith('1.')) throw new FileProblem('version', { version: excerpt(version) })
  return childrenNamed(root, 'file').flatMap((file) =>
    descendantsNamed(file, 'trans-unit').map((unit) =>
      readUnit(unit, file.getAttribute('target-language')),
    ),
  )
}
