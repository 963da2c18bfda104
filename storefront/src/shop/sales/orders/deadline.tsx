import { Flex, type FlexProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useT } from '~/lib/use-t'
import { ClockIcon } from '~/ui/more-icons'

type DeadlineProps = FlexProps & { at: string; of: 'order' | 'voucher' | 'rest' | 'passed' }

export function Deadline({ at, of, ...props }: DeadlineProps): ReactElement {
  const t = useT()
  const intl = useIntl()
  const day = intl.formatDate(at, { weekday: 'long', day: 'numeric', month: 'long' })
  const time = intl.formatTime(at)
  const zone = intl
    .formatTimeToParts(at, { timeZoneName: 'longGeneric' })
    .find(({ type }) => type === 'timeZoneName')?.value
  return (
    <Flex as="p" gap="2.5" fontSize="sm" _icon={{ color: 'accent', flexShrink: 0 }} {...props}>
      <ClockIcon />
      {/* The server and the browser may spell a time differently. */}
      <span suppressHydrationWarning>
        {t(`order.deadline.${of}`, { day, time, zone: zone ?? '' })}
      </span>
    </Flex>
  )
}
