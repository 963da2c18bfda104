import { expect, test } from 'vitest'
import { isAllIn } from './typed-values'

test('a saved section counts as saved, however the form writes it', () => {
  const saved = { sections: [{ id: 'a', title: 'Hola', buttons: [], link: { page: null } }] }
  const inForm = (title) => ({ sections: [{ buttons: 0, hidden: false, title, id: 'a' }] })
  expect(isAllIn(saved, inForm('Hola'))).toBe(true)
  expect(isAllIn(saved, inForm('Adiós'))).toBe(false)
})
