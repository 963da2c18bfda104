import { Box, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Muted } from '../ui/panel'

type ProgressBarProps = { label: string; done: number; total: number }

export function ProgressBar({ label, done, total }: ProgressBarProps): ReactElement {
  const t = useT()
  const count = t('importScreen.progress', { done, total })
  return (
    <div>
      <Flex justify="space-between" gap="3" mb="2">
        <p>{label}</p>
        <Muted flexShrink={0}>{count}</Muted>
      </Flex>
      <Box
        role="progressbar"
        aria-label={label}
        aria-valuenow={done}
        aria-valuemax={total}
        aria-valuetext={count}
        h="2"
        bg="bg.muted"
        borderRadius="full"
      >
        <Box
          h="full"
          minW="2"
          bg="accent"
          borderRadius="full"
          transition="width {durations.slow}"
          style={{ width: `${(done / Math.max(total, 1)) * 100}%` }}
        />
      </Box>
    </div>
  )
}
