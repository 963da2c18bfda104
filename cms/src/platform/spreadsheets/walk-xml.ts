import { SaxesParser } from 'saxes'
import { breathe } from './breathe'
import { UnreadableFile } from './rows'

const MAX_DEPTH = 100

export type Attributes = Record<string, string | undefined>

/** Tags come without their prefix, which some programs write and others don't. */
export interface Visitor {
  open?: (tag: string, attributes: Attributes) => void
  /** `text` is what stood in the element after its last child. */
  close?: (tag: string, text: string) => void
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** Pauses after each piece, so that the caller can take what the visitor has gathered. */
export async function* walkXml(
  pieces: AsyncIterable<Uint8Array>,
  { open, close }: Visitor,
): AsyncGenerator<void> {
  const parser = new SaxesParser({ position: false })
  const decoder = new TextDecoder()
  let text = ''
  let depth = 0
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new UnreadableFile('damagedWorkbook')
    text = ''
    open?.(localName(name), attributes as Attributes)
  })
  parser.on('text', (more) => (text += more))
  parser.on('cdata', (more) => (text += more))
  parser.on('closetag', ({ name }) => {
    depth--
    close?.(localName(name), text)
    text = ''
  })
  for await (const piece of pieces) {
    parser.write(decoder.decode(piece, { stream: true }))
    await breathe()
    yield
  }
  parser.close()
}

export async function readXml(pieces: AsyncIterable<Uint8Array>, visitor: Visitor): Promise<void> {
  const walk = walkXml(pieces, visitor)
  while (!(await walk.next()).done);
}
