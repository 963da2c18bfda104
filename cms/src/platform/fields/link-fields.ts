import { asRecord, asRecords } from '@vitrina/shared/platform/is-record'
import { linkTarget } from '@vitrina/shared/platform/link-target'
import type { FieldHook, TextField, TextFieldSingleValidation, Validate } from 'payload'
import { isFromBrowser } from '../access/is-from-browser'
import { say } from '../http/language'

const completeLink: FieldHook = ({ value }) => linkTarget(value) ?? value

const validateLink: TextFieldSingleValidation = (value, { req }) =>
  linkTarget(value) !== null || say(req, 'link.invalid')

/** For a text field that holds a link: `www.ejemplo.mx` is stored as a whole address. */
export const typedLink = {
  hooks: { beforeChange: [completeLink] },
  validate: validateLink,
  custom: { isLink: true },
} satisfies Partial<TextField>

/**
 * The address in the editor's link drawer. Payload runs this for the links of a saved text too,
 * without the drawer's `text`, and those are left to `findBrokenLink`.
 */
export const validateInDrawer: TextFieldSingleValidation = (value, options) =>
  !('text' in options.siblingData) || validateLink(value, options)

function childrenOf(node: unknown): Record<string, unknown>[] {
  return asRecords(asRecord(node).children)
}

function brokenLinksIn(parent: unknown): Record<string, unknown>[] {
  return childrenOf(parent).flatMap((node) => {
    if (node.type !== 'link' && node.type !== 'autolink') return brokenLinksIn(node)
    return linkTarget(asRecord(node.fields).url) ? [] : [node]
  })
}

/**
 * Names a pasted or old link that the shop would show as plain text. Only a form of /cms can mend
 * one, so a change of price, a translation or a program's save is not held up by it.
 */
export function findBrokenLink(
  text: unknown,
  { event, req }: Parameters<Validate>[1],
): string | undefined {
  const isInForm = event === 'onChange' || (req.payloadAPI === 'REST' && isFromBrowser(req))
  const [broken] = isInForm ? brokenLinksIn(asRecord(text).root) : []
  const words = childrenOf(broken).map((child) => child.text)
  return broken && say(req, 'link.broken', { text: words.join('') })
}
