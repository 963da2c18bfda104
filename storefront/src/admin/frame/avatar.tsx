import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import type { Person } from '../session/use-session'

function initialsOf({ name, email }: Person): string {
  const words = (name || email.replace(/@.*/, '')).match(/[\p{L}\p{N}]+/gu) ?? []
  return words
    .slice(0, 2)
    .map(([initial]) => initial)
    .join('')
    .toUpperCase()
}

export function Avatar({ person }: { person: Person }): ReactElement {
  return (
    <chakra.span
      aria-hidden
      display="grid"
      placeItems="center"
      flexShrink={0}
      boxSize="9"
      bg="accent"
      color="fg.inverted"
      borderRadius="full"
      fontSize="sm"
      fontWeight="medium"
    >
      {initialsOf(person)}
    </chakra.span>
  )
}
