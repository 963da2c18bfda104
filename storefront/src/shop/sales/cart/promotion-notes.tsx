import { chakra } from '@chakra-ui/react'
import type { Quote } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'

const Notes = chakra('div', {
  base: {
    display: 'grid',
    gap: '2',
    fontSize: 'sm',
    color: 'fg.muted',
    _empty: { display: 'none' },
  },
})

const Next = chakra('p', {
  base: {
    p: '3',
    bg: 'accent.subtle',
    color: 'accent.emphasized',
    borderRadius: 'md',
    fontWeight: 'medium',
  },
})

/** What the shop says of a cart's discounts, and how near the next is. */
export function PromotionNotes({ quote }: { quote: Quote }): ReactElement {
  return (
    <Notes aria-live="polite">
      {quote.discountNotes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {quote.nextPromotions.map(({ text }) => (
        <Next key={text}>{text}</Next>
      ))}
    </Notes>
  )
}
