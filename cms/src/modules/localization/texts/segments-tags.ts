/** Lexical keeps a text's formats as bits, in this order. */
export const FORMAT_TAGS = ['b', 'i', 's', 'u', 'code', 'sub', 'sup', 'mark']

export interface Tag {
  kind: 'open' | 'close' | 'single'
  name: string
}

export type Token = Tag | { kind: 'text'; text: string }

const TAG = /(<\/?[a-z][^<>]*>)/i

/** Only what could be taken for a tag is escaped, so "a < b & c" reads as it is. */
function escapeText(text: string): string {
  return text.replace(/&(?=lt;|amp;)/g, '&amp;').replace(/<(?=\/?[a-z])/gi, '&lt;')
}

function unescapeText(text: string): string {
  return text.replace(/&(lt|amp);/g, (_, name) => (name === 'lt' ? '<' : '&'))
}

function readTag(written: string): Tag {
  const name = written.replace(/^<\/?|\/?>$/g, '').trim()
  if (written.startsWith('</')) return { kind: 'close', name }
  return { kind: written.endsWith('/>') ? 'single' : 'open', name }
}

export function writeTag({ kind, name }: Tag): string {
  return { open: `<${name}>`, close: `</${name}>`, single: `<${name}/>` }[kind]
}

export function readTokens(segment: string): Token[] {
  return segment.split(TAG).flatMap((part, index): Token[] => {
    if (index % 2 === 1) return [readTag(part)]
    return part ? [{ kind: 'text', text: unescapeText(part) }] : []
  })
}

export function writeTokens(tokens: Token[]): string {
  let segment = ''
  let text = ''
  for (const token of tokens) {
    if (token.kind === 'text') text += token.text
    else [segment, text] = [segment + escapeText(text) + writeTag(token), '']
  }
  return segment + escapeText(text)
}
