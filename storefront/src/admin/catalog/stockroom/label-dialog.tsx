import { chakra, Flex, Stack } from '@chakra-ui/react'
import type { Labels } from '@vitrina/shared/catalog/stockroom'
import { useState, type ReactElement } from 'react'
import { OnPaper, Paper } from '~/admin/ui/on-paper'
import { Muted } from '~/admin/ui/panel'
import { useRemembered } from '~/admin/ui/use-remembered'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { SelectField } from '~/ui/select'
import { barsOf, paginate, PAPERS, type Bars, type PaperName } from './label-layout'

const PAPER_NAMES = ['sheet', 'roll50', 'roll57'] as const

export type LabelRun = Labels['items'][number] & { quantity: number }
type Drawn = LabelRun & { bars: Bars | null; shownPrice: string }

const LabelBox = chakra('div', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    py: '1.5mm',
    overflow: 'hidden',
    fontSize: '7.5pt',
    lineHeight: '1.2',
    '& p': { display: 'flex', justifyContent: 'space-between', gap: '2mm', px: '2.5mm' },
    '& span': { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
    '& b': { flexShrink: 0, fontSize: '9.5pt', lineHeight: '1' },
    '& svg': { flex: '1', minH: '0', mx: 'auto', mt: '0.7mm', fill: 'currentColor' },
    '& small': { fontSize: '6.5pt', textAlign: 'center', letterSpacing: '0.08em' },
  },
})

function Label({ label, paper }: { label: Drawn | null; paper: PaperName }): ReactElement {
  const { width, height } = PAPERS[paper]
  const size = { width: `${width}mm`, height: `${height}mm` }
  if (!label) return <div style={size} />
  const { name, variantName, shownPrice, price, barcode, bars } = label
  return (
    <LabelBox data-label style={size}>
      <p>
        <span>{name}</span>
      </p>
      <p>
        <span>{variantName}</span>
        <b>{price > 0 && shownPrice}</b>
      </p>
      {bars && (
        <svg
          aria-hidden
          viewBox={`0 0 ${bars.count} 1`}
          preserveAspectRatio="none"
          shapeRendering="crispEdges"
          style={{ width: `${bars.width}mm` }}
        >
          <path d={bars.path} />
        </svg>
      )}
      <small>{barcode}</small>
    </LabelBox>
  )
}

export function LabelDialog({
  runs,
  onClose,
}: {
  runs: LabelRun[]
  onClose: () => void
}): ReactElement {
  const t = useT()
  const money = useMoney()
  const [paper, setPaper] = useRemembered('label-paper', PAPER_NAMES)
  const [skipped, setSkipped] = useState(0)
  const { width, columns, rows, gap, padding, size } = PAPERS[paper]
  const drawn = runs.map((run) => ({
    ...run,
    bars: barsOf(run.barcode, width),
    shownPrice: money(run.price),
  }))
  const labels = drawn.flatMap((label) => Array<Drawn>(label.quantity).fill(label))
  const pages = paginate(labels, paper, skipped)
  const namesOf = (some: Drawn[]): string =>
    some.map(({ name, variantName }) => `${name} ${variantName}`.trim()).join(', ')
  const [unreadable, unpriced] = [
    drawn.filter(({ bars }) => !bars),
    drawn.filter(({ price }) => !price),
  ]
  const footer = <Button onClick={() => print()}>{t('slip.print')}</Button>

  return (
    <Dialog title={t('labels.count', { count: labels.length })} footer={footer} onClose={onClose}>
      <Stack gap="4" fontSize="sm">
        <Flex justify="center" p="4" bg="bg.muted" borderRadius="lg">
          <Paper role="img" aria-label={t('labels.sample')} borderRadius="sm">
            <Label label={drawn[0] ?? null} paper={paper} />
          </Paper>
        </Flex>
        {unreadable.length > 0 && (
          <Alert tone="warning">{t('labels.unreadable', { names: namesOf(unreadable) })}</Alert>
        )}
        {unpriced.length > 0 && (
          <Alert tone="warning">{t('labels.unpriced', { names: namesOf(unpriced) })}</Alert>
        )}
        <SelectField
          label={t('labels.paper')}
          value={paper}
          onChange={({ target }) => setPaper(PAPER_NAMES[target.selectedIndex] ?? paper)}
        >
          {PAPER_NAMES.map((name) => (
            <option key={name} value={name}>
              {t(`labels.paper.${name}`)}
            </option>
          ))}
        </SelectField>
        {rows > 1 && (
          <SelectField
            label={t('labels.start')}
            hint={t('labels.startHint')}
            value={skipped}
            onChange={({ target }) => setSkipped(target.selectedIndex)}
          >
            {Array.from({ length: columns * rows }, (_, place) => (
              <option key={place} value={place}>
                {place + 1}
              </option>
            ))}
          </SelectField>
        )}
        <Muted>{t('labels.printHint')}</Muted>
      </Stack>
      <OnPaper size={size}>
        {pages.map((page, index) => (
          <chakra.div
            key={index}
            display="grid"
            breakInside="avoid"
            _notFirst={{ breakBefore: 'page' }}
            style={{
              gridTemplateColumns: `repeat(${columns}, ${width}mm)`,
              columnGap: `${gap}mm`,
              padding,
            }}
          >
            {page.map((label, place) => (
              <Label key={place} {...{ label, paper }} />
            ))}
          </chakra.div>
        ))}
      </OnPaper>
    </Dialog>
  )
}
