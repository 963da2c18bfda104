import type { PropsWithChildren, ReactElement } from 'react'
import { ChevronLeftIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'

export function BackLink({ to, children }: PropsWithChildren<{ to: string }>): ReactElement {
  return (
    <TextLink
      to={to}
      variant="quiet"
      display="inline-flex"
      alignItems="center"
      gap="1"
      minH="touch"
      mt="-3"
      color="fg.muted"
      fontSize="sm"
      _print={{ display: 'none' }}
    >
      <ChevronLeftIcon size={16} />
      {children}
    </TextLink>
  )
}
