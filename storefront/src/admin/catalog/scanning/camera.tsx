import { chakra } from '@chakra-ui/react'
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { watchCamera, type CameraProblem } from './watch-camera'

export function Camera({ onScan }: { onScan: (code: string) => void }): ReactElement {
  const t = useT()
  const video = useRef<HTMLVideoElement>(null)
  const [problem, setProblem] = useState<CameraProblem>()
  const scan = useEffectEvent(onScan)

  useEffect(() => {
    if (!video.current || problem) return
    const watching = new AbortController()
    const { signal } = watching
    void watchCamera({
      video: video.current,
      signal,
      onCode: (code) => scan(code),
      onProblem: setProblem,
    })
    return () => watching.abort()
  }, [problem])

  if (problem) return <Alert tone="danger">{t(`scan.camera.${problem}`)}</Alert>
  return (
    <div>
      <chakra.video
        ref={video}
        aria-label={t('scan.camera')}
        autoPlay
        muted
        playsInline
        w="full"
        maxW="md"
        h="44"
        objectFit="cover"
        bg="bg.muted"
        borderRadius="lg"
      />
      <Muted mt="1.5" fontSize="xs">
        {t('scan.camera.hint')}
      </Muted>
    </div>
  )
}
