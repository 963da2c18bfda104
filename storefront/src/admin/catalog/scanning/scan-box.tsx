import { Box, Flex, Stack } from '@chakra-ui/react'
import type { CounterProduct } from '@vitrina/shared/sales/counter-views'
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react'
import { CameraIcon } from '~/admin/ui/icons'
import { SearchBox } from '~/admin/ui/search-box'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { CloseIcon } from '~/ui/icons'
import { toast } from '~/ui/toast'
import { Camera } from './camera'
import { findProducts, pickedName, productsPath, type Picked } from './find-products'
import { Misses, type Scans } from './scans'
import { useScanner } from './use-scanner'
import { VariantChoices } from './variant-choices'

type ScanBoxProps = {
  label: string
  value: string
  onSearch: (text: string) => void
  scans: Scans
  /** Gives how many of it there are now, or why it can't be added. */
  onScan: (picked: Picked) => number | string
}

/** A search for products that also takes a barcode or a SKU: from a scanner, the camera or Enter. */
export function ScanBox({ scans, onScan, ...search }: ScanBoxProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const errorMessage = useErrorMessage()
  const [isCameraOn, setCameraOn] = useState(false)
  const [sharing, setSharing] = useState<CounterProduct[] | null>(null)
  // An answer comes after other scans have been added, or the screen has gone.
  const latest = useRef(onScan)
  useLayoutEffect(() => {
    latest.current = onScan
    return () => void (latest.current = () => t('scan.late'))
  })

  function miss(problem: string): void {
    navigator.vibrate?.([100, 60, 100])
    toast({ tone: 'danger', title: t('scan.missed', { problem }) })
    scans.miss(problem)
  }

  function add(picked: Picked): void {
    const [outcome, name] = [latest.current(picked), pickedName(picked)]
    setSharing(null)
    if (typeof outcome === 'string') return miss(`${name}: ${outcome}`)
    navigator.vibrate?.(40)
    toast({ tone: 'success', title: `${outcome} × ${name}` })
  }

  /** Whether it was a code. What is still in the box may as well be a search. */
  async function lookUp(code: string, isInBox?: () => boolean): Promise<boolean> {
    try {
      const { items } = await findProducts(productsPath({ code, locale }))
      const [only, another] = items.flatMap((product) =>
        product.variants.map((variant) => ({ product, variant })),
      )
      if (another) setSharing(items)
      else if (only) add(only)
      else if (!isInBox?.()) miss(t('scan.unknown', { code }))
      return Boolean(only)
    } catch (error) {
      miss(`${code}: ${errorMessage(error)}`)
      return false
    }
  }

  const scan = (code: string, isInBox?: () => boolean): Promise<boolean> =>
    scans.waitFor(lookUp(code, isInBox))
  useScanner((code) => (sharing ? miss(`${code}: ${t('scan.chooseFirst')}`) : void scan(code)))

  return (
    <Stack gap="3">
      <Flex gap="2">
        <Box flex="1" minW="0">
          <SearchBox {...search} isBusy={scans.isPending} onEnter={scan} />
        </Box>
        <IconButton
          label={t(isCameraOn ? 'scan.camera.stop' : 'scan.camera.start')}
          borderWidth="1px"
          borderColor="border.emphasized"
          borderRadius="md"
          onClick={() => setCameraOn(!isCameraOn)}
        >
          {isCameraOn ? <CloseIcon /> : <CameraIcon />}
        </IconButton>
      </Flex>
      {isCameraOn && <Camera onScan={(code) => sharing || void scan(code)} />}
      <Misses scans={scans} />
      {sharing && (
        <Dialog title={t('scan.shared')} onClose={() => setSharing(null)}>
          <VariantChoices products={sharing} onPick={add} />
        </Dialog>
      )}
    </Stack>
  )
}
