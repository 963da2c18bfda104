import { chakra } from '@chakra-ui/react'
import type { DescribedProblem } from '@vitrina/shared/operations/problems'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ShortList } from './short-list'

type ProblemListProps = { problems: DescribedProblem[]; total?: number }

export function ProblemList({ problems, total }: ProblemListProps): ReactElement {
  const t = useT()
  return (
    <ShortList items={problems} total={total} first={3}>
      {({ row, column, message }) => (
        <>
          <chakra.p fontWeight="semibold">
            {[row && t('importScreen.row', { row }), column].filter(Boolean).join(' · ')}
          </chakra.p>
          <p>{message}</p>
        </>
      )}
    </ShortList>
  )
}
