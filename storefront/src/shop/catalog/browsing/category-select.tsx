import { Box } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Select } from '~/ui/select'

/** Past this many, chips fill a desktop's first screen, and nobody swipes to the last on a phone. */
export const MAX_CATEGORY_CHIPS = 24

type CategorySelectProps = {
  choices: { value: string; label: string }[]
  value: string
  onChange: (value: string) => void
}

export function CategorySelect({ choices, value, onChange }: CategorySelectProps): ReactElement {
  const t = useT()
  return (
    <Box maxW={{ md: 'sm' }}>
      <Select
        aria-label={t('catalog.categories')}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </Select>
    </Box>
  )
}
