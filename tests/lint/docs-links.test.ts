import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/run-node'

const inDocs = readdirSync(path.join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...inDocs.filter((file) => file.endsWith('.md')).map((file) => path.join('docs', file)),
]

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found)
const proseOf = (page) => readFileSync(path.join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '')

/** The page's relative links and pictures, each with the file that it leads to. */
function linksOf(page) {
  return captures(proseOf(page).replace(/`[^`\n]*`/g, ''), /(?:\]\(|<img src=")([^)"\s]+)/g)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [target, anchor] = link.split('#')
      return { link, anchor, file: target ? path.join(path.dirname(page), target) : page }
    })
}

/** The anchors that GitHub gives to the page's headings. */
const anchorsOf = (page) =>
  captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test.each(PAGES)('every link, picture and anchor of %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) =>
      !existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  )

  expect(broken.map(({ link }) => link)).toEqual([])
})

test('the README leads to every page', () => {
  const listed = linksOf('README.md').map(({ file }) => file)

  expect(PAGES.filter((page) => page !== 'README.md' && !listed.includes(page))).toEqual([])
})
