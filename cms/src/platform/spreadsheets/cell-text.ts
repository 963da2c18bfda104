import type { Visitor } from './walk-xml'

/** A workbook writes the characters that XML can't hold as `_x000D_`. */
export function escapeText(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[^\P{Cc}\n\t]|[\uFFFE\uFFFF]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
}

export function unescapeText(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '')
    .normalize()
    .trim()
}

/** Joins the runs of a string, without the reading aids that Japanese Excel adds. */
export function gatherRuns(): Required<Visitor> & { take: () => string } {
  let runs = ''
  let isAid = false
  return {
    open: (tag) => {
      if (tag === 'rPh') isAid = true
    },
    close: (tag, text) => {
      if (tag === 'rPh') isAid = false
      if (tag === 't' && !isAid) runs += text
    },
    take: () => {
      const text = unescapeText(runs)
      runs = ''
      return text
    },
  }
}
