import { flattenAllFields } from 'payload'
import { expect, test } from 'vitest'
import { listedBy } from './platform/registry/module'
import { collections, modules } from './registry'

const PERSONAL = /^(email|phone|to|replyTo|addresses)$/

function isPersonal(field) {
  if (field.flattenedFields) return field.flattenedFields.some(isPersonal)
  return field.type === 'email' || field.relationTo === 'customers' || PERSONAL.test(field.name)
}

test('every collection that holds an email, a phone or a customer is downloaded and erased', () => {
  const personal = collections
    .filter(({ auth, fields }) => auth || flattenAllFields({ fields }).some(isPersonal))
    .map(({ slug }) => slug)
    // Its `to` is a path in the shop.
    .filter((slug) => slug !== 'redirects')
  const covered = listedBy(modules, 'personalData').flatMap(({ keptIn }) => keptIn)

  expect(personal).toEqual(expect.arrayContaining(['users', 'orders', 'reviews', 'mailbox']))
  expect(personal.filter((slug) => !covered.includes(slug))).toEqual([])
})
