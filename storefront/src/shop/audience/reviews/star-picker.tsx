import { chakra, Flex } from '@chakra-ui/react'
import { STAR_COUNTS } from '@vitrina/shared/audience/review-terms'
import { useId, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { FieldError } from '~/ui/field'
import { StarIcon } from '~/ui/icons'

const Star = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    boxSize: 'touch',
    color: 'accent',
    borderRadius: 'md',
    '& input': { position: 'absolute', inset: '0', boxSize: 'full', opacity: 0, cursor: 'pointer' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.fg}' },
  },
})

type StarPickerProps = { value: number; onChange: (stars: number) => void; error?: string }

export function StarPicker({ value, onChange, error }: StarPickerProps): ReactElement {
  const t = useT()
  const id = useId()
  return (
    <fieldset aria-describedby={error && id}>
      <chakra.legend fontSize="sm" fontWeight="medium">
        {t('reviews.yourRating')}
      </chakra.legend>
      <Flex ms="-1.5">
        {STAR_COUNTS.map((stars) => (
          <Star key={stars}>
            <StarIcon size={32} fill={stars <= value ? 'currentColor' : 'none'} />
            <input
              type="radio"
              name={id}
              aria-label={t('reviews.stars', { stars })}
              checked={stars === value}
              onChange={() => onChange(stars)}
            />
          </Star>
        ))}
      </Flex>
      {error && <FieldError id={id}>{error}</FieldError>}
    </fieldset>
  )
}
