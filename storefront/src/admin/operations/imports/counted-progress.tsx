import { Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { ProgressBar } from '~/admin/ui/progress-bar'
import { useT } from '~/lib/use-t'

type CountedProgressProps = { label: string; done: number; total: number }

export function CountedProgress({ label, done, total }: CountedProgressProps): ReactElement {
  const t = useT()
  const count = t('importScreen.progress', { done, total })
  return (
    <div>
      <Flex justify="space-between" gap="3" mb="2">
        <p>{label}</p>
        <Muted flexShrink={0}>{count}</Muted>
      </Flex>
      <ProgressBar aria-label={label} aria-valuetext={count} h="2" done={done} total={total} />
    </div>
  )
}
