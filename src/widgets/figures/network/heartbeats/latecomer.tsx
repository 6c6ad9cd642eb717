import { Simulation, type Packet } from 'halfspace/net';
import { figure, inSeconds, Label, Readout, Toggle, Value } from '../../../kit/index.ts';
import { ADA, CLEO } from '../shared/people.ts';
import { Bar, Flight, Lane, Moment, Timeline } from '../shared/timeline.tsx';
import { WARM_UP } from '../shared/walk.ts';

const SECONDS = 6;
const DELAY = 0.15;
const [TOP, BOTTOM] = [30, 122];

function arrive(joins: number, losesFirst: boolean) {
  const packets: Packet[] = [];
  const network = new Simulation({
    topology: 'multicast',
    delay: DELAY,
    onSend(packet) {
      if (packet.tcp || packet.sentAt < WARM_UP + joins) return;
      packet.lost =
        losesFirst && packet.from === 'Cleo' && !packets.some(({ from }) => from === 'Cleo');
      packets.push(packet);
    },
  });
  const options = { heartbeat: 2.5, repeats: false };
  const ada = network.join('Ada', options).room;
  ada.move({ position: [4, 0, 2], yaw: 0 });
  // Asking for an id takes a journey each way.
  network.run(WARM_UP + joins - 2 * DELAY + 0.001);
  const cleo = network.join('Cleo', options).room;
  let knows = SECONDS;
  network.run(WARM_UP + SECONDS - DELAY - network.now, () => {
    if (cleo.peers.get(ada.id)?.placed) knows = Math.min(knows, network.now - WARM_UP);
  });
  return { packets, knows };
}

export default figure({
  description:
    'Cleo joins while Ada is standing still. Cleo’s first heartbeat reaches Ada, who answers at once with her own, and Cleo then knows where she is.',
  state: { joins: 0.6, losesFirst: false },
  draw({ state: { joins, losesFirst }, bind }) {
    const { packets, knows } = arrive(joins, losesFirst);
    const laneOf = (name: string) => (name === 'Ada' ? TOP : BOTTOM);
    return (
      <>
        <Timeline span={[0, SECONDS]} tick={1} height={186} left={48}>
          <Lane y={TOP} span={[0, SECONDS]} {...ADA} />
          <Lane y={BOTTOM} span={[joins, SECONDS]} {...CLEO} />
          <Bar span={[joins, knows]} y={BOTTOM + 9} tone="red" />
          <Bar span={[knows, SECONDS]} y={BOTTOM + 9} tone="green" fill={0.3} />
          <Label at={[knows, BOTTOM]} offset={[4, -27]} anchor="start" tone="green">
            sees Ada
          </Label>
          {packets.map(({ from, to, sentAt, arrivesAt, lost }) => (
            <Flight
              from={[sentAt - WARM_UP, laneOf(from)]}
              to={[arrivesAt - WARM_UP, laneOf(to)]}
              lost={lost}
              tone={from === 'Ada' ? 'blue' : 'purple'}
            />
          ))}
          <Moment
            label="When Cleo joins"
            tone="purple"
            y={BOTTOM}
            within={[0.2, 3]}
            step={0.1}
            {...bind('joins')}
          />
        </Timeline>
        <Readout>
          Every arrow is a heartbeat. The room looks empty to Cleo for{' '}
          <Value tone="red">{inSeconds(knows - joins)}</Value>.
        </Readout>
        <Toggle label="Lose Cleo’s first heartbeat" {...bind('losesFirst')} />
      </>
    );
  },
});
