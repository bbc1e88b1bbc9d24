<!-- @component The product's flower, centred on the origin with a radius of 22. -->
<script lang="ts" module>
  const PETAL = [
    [0, -6],
    [-7, -14],
    [0, -22],
    [7, -14],
    [0, -6],
  ];

  function petal(eighths: number): string {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((eighths * Math.PI) / 4));
    const [start, ...curves] = PETAL.map(([x, y]) =>
      [x * cos - y * sin, x * sin + y * cos].map((each) => each.toFixed(2)),
    );
    return `M${start}Q${curves}z`;
  }

  /** One path, since a table has dozens of card backs. */
  const FLOWER = [...Array(8).keys()].map(petal).join('') + 'M0-3.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z';
</script>

<path d={FLOWER} />
