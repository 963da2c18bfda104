import { plainText } from '@vitrina/shared/platform/rich-text'
import { expect, test } from 'vitest'
import { boldText, headingOf, listOf, paragraphOf, richTextOf } from '~/testing/rich-text-fixtures'
import { reviseRichText } from './revise-rich-text'

const before = richTextOf(
  headingOf('Cuidados'),
  paragraphOf('De ', boldText('lino')),
  listOf('A mano', 'Sin cloro'),
  paragraphOf('Fin'),
)
const [heading, bold, list, plain] = before.root.children
const edited = (from, to) => reviseRichText(before, plainText(before).replace(from, to))

test('blocks that were not edited keep their formatting', () => {
  const { revised, losesFormatting } = edited('Fin', 'Hecho en Oaxaca\n\nGracias')
  expect(revised.root.children.slice(0, 3)).toEqual([heading, bold, list])
  expect(plainText(revised)).toMatch(/cloro\n\nHecho en Oaxaca\n\nGracias$/)
  expect(losesFormatting).toBe(false)
})

test.each(['Cuidados', 'lino', 'cloro'])('rewriting "%s" loses formatting', (word) => {
  const { revised, losesFormatting } = edited(word, 'otra cosa')
  expect(plainText(revised)).toContain('otra cosa')
  expect(losesFormatting).toBe(true)
})

test('moving and removing blocks loses nothing of those that stay', () => {
  expect(reviseRichText(before, 'Fin\n\nCuidados')).toMatchObject({
    revised: { root: { children: [plain, heading] } },
    losesFormatting: false,
  })
})

test('an emptied text is no text', () => {
  expect(reviseRichText(before, ' ')).toEqual({ revised: null, losesFormatting: false })
})
