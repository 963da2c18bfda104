import { plainText } from '@vitrina/shared/platform/rich-text'
import { expect, it } from 'vitest'
import { htmlToRichText } from './html-to-rich-text'

it('keeps headings, emphasis and lists', () => {
  const html = '<h1>Care</h1><p>Wash <b>cold <i>only</i></b>.</p><ol><li><p>Soak</p><li>Dry</ol>'
  expect(htmlToRichText(html)?.root.children).toMatchObject([
    { type: 'heading', children: [{ text: 'Care' }] },
    {
      type: 'paragraph',
      children: [
        { text: 'Wash', format: 0 },
        { text: ' cold', format: 1 },
        { text: ' only', format: 3 },
        { text: '.', format: 0 },
      ],
    },
    { listType: 'number', children: [{ children: [{ text: 'Soak' }] }, { value: 2 }] },
  ])
})

it('drops styles, scripts, links and empty paragraphs, and decodes entities', () => {
  const richText = htmlToRichText(
    '<meta charset="utf-8"><style>p{}</style><p>&nbsp;</p><p style="color:red">Ni&ntilde;o\n &lt;3<br><a href="javascript:x()">más</a></p><script>x()</script>',
  )
  expect(plainText(richText)).toBe('Niño <3\nmás')
  expect(JSON.stringify(richText)).not.toMatch(/javascript|red/)
})

it('keeps the lines of plain text', () => {
  expect(plainText(htmlToRichText('Lino & seda\nTalla < 30\n\nHecho aquí'))).toBe(
    'Lino & seda\nTalla < 30\n\nHecho aquí',
  )
})

it('gives nothing for markup without text', () => {
  expect(htmlToRichText('<p> <img src="a.jpg"></p>')).toBeNull()
})
