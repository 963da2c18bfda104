import { Box, type BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'

type ProgressBarProps = BoxProps & { done: number; total: number }

/** `color` paints what is done, and `bg` what is left. */
export function ProgressBar({ done, total, ...props }: ProgressBarProps): ReactElement {
  return (
    <Box
      role="progressbar"
      aria-valuenow={done}
      aria-valuemax={total}
      h="1.5"
      color="accent"
      bg="bg.muted"
      borderRadius="full"
      {...props}
    >
      <Box
        h="full"
        bg="currentColor"
        borderRadius="full"
        transition="width {durations.slow}"
        style={{ width: `${(done / Math.max(total, 1)) * 100}%` }}
      />
    </Box>
  )
}
