import { expect, test } from 'vitest'
import { readVisit } from './read-visit'
import { sourceOf } from './visit'

test.each([null, 7, 'ig', ['ig'], { utmSource: { $gt: '' }, referrer: 5, other: 'x' }])(
  '%j is no visit',
  (sent) => expect(readVisit(sent)).toEqual({}),
)

test('a tag loses what cannot be shown, and is clipped between characters', () => {
  const visit = readVisit({
    utmSource: ' Día\u0000de\n las\u202e Madres\ud83c ',
    utmMedium: '  ',
    utmCampaign: `a${'🌸'.repeat(300)}`,
  })
  expect(visit).toEqual({ utmSource: 'Día de las Madres', utmCampaign: `a${'🌸'.repeat(199)}` })
})

test.each([
  ['L.Instagram.com', 'l.instagram.com'],
  ['https://ana:secret@blog.example:8443/private?email=ana@example.com', 'blog.example'],
  ['android-app://com.google.android.gm/', 'com.google.android.gm'],
  ['not a host', undefined],
  [`${'a'.repeat(300)}.com`, undefined],
])('of the referrer %s, only a host is kept', (referrer, host) => {
  expect(readVisit({ referrer }).referrer).toBe(host)
})

test.each([
  [{}, null],
  [{ utmSource: 'IG', referrer: 'www.google.com' }, 'instagram'],
  [{ utmSource: 'Instagram' }, 'instagram'],
  [{ referrer: 'l.instagram.com' }, 'instagram'],
  [{ referrer: 'www.google.com.mx' }, 'google'],
  [{ referrer: 'mail.google.com' }, 'gmail'],
  [{ referrer: 'notinstagram.com' }, 'notinstagram.com'],
  [{ utmCampaign: 'madres', referrer: 'www.blog.example' }, 'blog.example'],
])('%j counts as %s', (visit, source) => expect(sourceOf(visit)).toBe(source))
