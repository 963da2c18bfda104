import { BLOCK, textNode } from '@vitrina/shared/platform/rich-text'
import { succeed } from './api'
import { asOwner } from './people'

export const paragraph = (...children) => ({ ...BLOCK, type: 'paragraph', children })
export const richText = (...children) => ({ root: { ...BLOCK, type: 'root', children } })
export const bold = (text) => ({ ...textNode(text), format: 1 })

export function link(url, text) {
  const fields = { linkType: 'custom', url, newTab: false }
  return { ...BLOCK, type: 'link', version: 3, fields, children: [textNode(text)] }
}

export async function editProduct({ documentId }, locale, changes) {
  await succeed((await asOwner()).patch(`/products/${documentId}?locale=${locale}`, changes))
}

export async function storedProduct({ documentId }) {
  return succeed((await asOwner()).get(`/products/${documentId}?locale=all&depth=0`))
}

/** Fills in the target of the unit whose source starts with `source`, as a CAT tool would. */
export function translated(xliff, source, target) {
  const start = xliff.indexOf('<target', xliff.indexOf(`<source>${source}`))
  if (!xliff.includes(`<source>${source}`)) throw new Error(`Not exported: ${source}`)
  const filled = `<target state="translated"><mrk mtype="seg" mid="1">${target}</mrk>`
  return xliff.slice(0, start) + filled + xliff.slice(xliff.indexOf('</target>', start))
}
