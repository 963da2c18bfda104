import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { TONE_ICONS, type Tone } from './tone'

type AlertProps = Omit<BoxProps, 'title'> & { tone?: Tone; title?: ReactNode; action?: ReactNode }

export function Alert({
  tone = 'info',
  title,
  action,
  children,
  ...props
}: AlertProps): ReactElement {
  const Icon = TONE_ICONS[tone]
  return (
    <Box
      role={tone === 'danger' ? 'alert' : 'status'}
      display="flex"
      gap="3"
      p="4"
      bg={`${tone}.subtle`}
      borderRadius="md"
      fontSize="sm"
      {...props}
    >
      <Box color={tone}>
        <Icon />
      </Box>
      <Box flex="1" minW="0">
        {title && <chakra.p fontWeight="semibold">{title}</chakra.p>}
        {children}
        {action && <Box mt="3">{action}</Box>}
      </Box>
    </Box>
  )
}
