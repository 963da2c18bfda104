import type { EmailBlock, EmailFact, EmailItem } from './email'

function factLine({ label, value }: EmailFact): string {
  return `${label}: ${value}`
}

function itemLine({ name, detail, quantity, amount }: EmailItem): string {
  return `${quantity} × ${name}${detail ? ` (${detail})` : ''}: ${amount}`
}

export function blockText(block: EmailBlock): string {
  switch (block.type) {
    case 'heading':
    case 'paragraph':
    case 'note':
      return block.text
    case 'button':
      return `${block.label}:\n${block.url}`
    case 'facts':
      return block.facts.map(factLine).join('\n')
    case 'items':
      return [...block.items.map(itemLine), '', ...block.totals.map(factLine)].join('\n')
  }
}
