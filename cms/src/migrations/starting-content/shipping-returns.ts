import type { StartingPage } from './starting-page'

export const shippingReturns: StartingPage = {
  slug: 'shipping-returns',
  showsDeliveries: true,
  es: {
    title: 'Envíos y devoluciones',
    summary: 'Cómo llega tu pedido y qué hacer si no es lo que esperabas.',
    sections: [
      [
        'Tu entrega',
        'Entregamos dentro de México. Los tiempos son estimados y, en los envíos, corren desde que confirmamos tu pago. Revisa bien tu dirección; si necesitas corregirla, [avísanos](/contact) antes de que salga el paquete.',
      ],
      [
        'Si cambias de opinión',
        'Puedes cancelar tu compra dentro de los cinco días hábiles siguientes a la entrega, sin darnos un motivo. Devuélvenos el producto tal como lo recibiste y te reembolsamos su precio. En este caso, el envío de regreso corre por tu cuenta.',
      ],
      [
        'Si llega dañado o no es lo que pediste',
        'Escríbenos en cuanto lo notes, de preferencia con una foto. Tú eliges entre la reposición, si hay existencias, y el reembolso, y nosotros cubrimos los envíos.',
      ],
      [
        'Cómo pedir una devolución',
        '[Escríbenos](/contact) con tu número de pedido y el producto que quieres devolver. Te diremos a dónde llevarlo o enviarlo. Si buscas otra talla u otro color, dínoslo y revisamos si lo tenemos.',
      ],
      [
        'Reembolsos',
        'Te devolvemos el dinero por el mismo medio con el que pagaste. Cuando ese medio no lo permita, acordamos otro contigo. Nada de lo anterior limita tus derechos conforme a la Ley Federal de Protección al Consumidor.',
      ],
    ],
  },
  en: {
    title: 'Shipping & Returns',
    summary: 'How your order reaches you, and what to do if it is not what you expected.',
    sections: [
      [
        'Your delivery',
        'We deliver within Mexico. Times are estimates and, for shipments, count from when we confirm your payment. Check your address; if it needs correcting, [tell us](/contact) before the parcel leaves.',
      ],
      [
        'If you change your mind',
        'You can cancel your purchase within five business days of delivery, without giving a reason. Return the product as you received it and we will refund its price. In this case you pay for the return shipping.',
      ],
      [
        'If it arrives damaged or is not what you ordered',
        'Write to us as soon as you notice, with a photo if you can. You choose between a replacement, if there is stock, and a refund, and we cover the shipping.',
      ],
      [
        'How to ask for a return',
        '[Write to us](/contact) with your order number and the product you want to return. We will tell you where to bring or send it. If you want another size or color, say so and we will check whether we have it.',
      ],
      [
        'Refunds',
        'We refund you by the method you paid with. Where that method does not allow it, we agree on another with you. Nothing here limits your rights under Mexico’s Federal Consumer Protection Law.',
      ],
    ],
  },
}
