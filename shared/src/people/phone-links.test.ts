import { expect, it } from 'vitest'
import { displayPhone, whatsAppLink } from './phone-links'

it.each([
  ['+525512345678', '+52 55 1234 5678'],
  ['+529511234567', '+52 951 123 4567'],
  ['+12025550123', '+12025550123'],
])('shows %s as %s', (phone, shown) => {
  expect(displayPhone(phone)).toBe(shown)
})

it('links to WhatsApp by digits alone, with the whole text', () => {
  expect(whatsAppLink('+525512345678')).toBe('https://wa.me/525512345678')
  expect(whatsAppLink('+525512345678', '#1 & 2')).toBe(
    'https://wa.me/525512345678?text=%231%20%26%202',
  )
})
