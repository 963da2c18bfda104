import { DOMParser, ParseError, type Element } from '@xmldom/xmldom'
import { excerpt } from '../../imports/problems'
import { FileProblem } from './file-problem'

/** The root of a well-formed document. The parser expands no entity and fetches nothing. */
export function readXml(text: string): Element {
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
export function childrenNamed(parent: Element, name: string): Element[] {
  return [...parent.children].filter(
    (child) => child.localName === name && child.namespaceURI === parent.namespaceURI,
  )
}

export function descendantsNamed(parent: Element, name: string): Element[] {
  return [...parent.getElementsByTagNameNS(parent.namespaceURI, name)]
}
