var S=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],k="#e6b42266",O=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],C=e=>e?.[Symbol.for("carom.looks")],v=({alive:e},{types:o},t)=>e[t]&&!(o[t]&16);function N({colors:e,types:o,geometries:t},n){let r=e[n];if(r)return r;let s=o[n];if(s)return s&8?k:S[s];let{shape:a}=t[n];return a==="circle"||a==="sphere"?S[0]:O[n%O.length]}var F=4096,_=new Map;function D(e,o){let t=typeof o!="string"||_.get(o);if(t===void 0&&_.size<F){let{shadowColor:n}=e,
[r,s]=["red","blue"].map(a=>(e.shadowColor=a,e.shadowColor=o,e.shadowColor));e.shadowColor=n,_.set(o,t=r===s),t||console.warn(`Carom: ${JSON.stringify(o)} is not a CSS colour, so the default is drawn.`)}return t===!1?S[0]:o}function M(e){let o=new WeakMap;return t=>{let n=o.get(t);return n===void 0&&o.set(t,n=e(t)),n}}var z="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",G=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${z}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,$=`
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == 1.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color * (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,Y=`
out vec2 at;
void main() {
  ${z}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,H=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function P(e,...o){let t=e.createProgram();return o.forEach((n,r)=>{let s=e.createShader(r?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(s,`#version 300 es
precision highp float; precision highp int;${n}`),e.compileShader(s),e.attachShader(t,s)}),e.linkProgram(t),t}function A(e){let o=P(e,G,$),t=P(e,Y,H);if(![o,t].every(l=>e.getProgramParameter(l,e.LINK_STATUS)))return null;let n=e.getUniformLocation(o,"scale"),r=Uint16Array.from({length:6*1024},(l,i)=>4*Math.floor(i/6)+[0,1,2,2,1,3][i%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,r,e.STATIC_DRAW);let[s,a]=[0,1].map(()=>{let l=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,l),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),l});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(l,i,c,h){let{width:u,height:E}=e.canvas;e.useProgram(o),e.uniform3f(n,2*c/u,-2*h/E,1/Math.min(c,h)),e.bindTexture(e.TEXTURE_2D,s),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let d=Math.ceil(i/1024);l.fill(0,i*8,d*1024*8);for(let p=0;p<d;p+=2048){let y=Math.min(
d-p,2048),f=l.subarray(p*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,y,0,e.RGBA_INTEGER,e.UNSIGNED_INT,f),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(i,1024),e.UNSIGNED_SHORT,0,y)}},drawLayer(l){e.useProgram(t),e.bindTexture(e.TEXTURE_2D,a),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,l),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var j=1e-6;function J(e,o){let t=o.filter(([i,c],h)=>i!==o.at(h-1)?.[0]||c!==o.at(h-1)?.[1]),n=[0,1].map(i=>t.reduce((c,h)=>c+h[i],0)/t.length),r=(i,[c,h])=>{let[[u,E],[d,p]]=[t[i],t[(i+1)%t.length]];return((d-u)*(h-E)-(p-E)*(c-u))/Math.hypot(d-u,p-E)},s=Math.sign(r(0,n)),a=t.reduce((i,c,h)=>Math.min(i,s*r(h,n)),1/0);return!t.every((i,c)=>s*r(c,t[(c+2)%t.length])>-j*a)||!(a>0)?!1:(t.forEach((i,c)=>e.push(...n,...i,...t[(c+1)%t.length],-a)),!0)}function U(e,o,t,n,r){let{shape:s,width:a,height:l,radius:i=0,
loop:c,cornerRadius:h=0,holes:u}=o,[E,d]=[Math.cos(r),Math.sin(r)],p=({x:f=0,y:m=0})=>[t+E*f-d*m,n+d*f+E*m],y=o.points?.map(p);if(s==="tilemap")return!1;if(s==="polygon")return!h&&!u?.length&&J(e,y);if(s==="compound")return o.parts.every(f=>U(e,f,...p(f),r+(f.angle??0)));if(s==="circle")e.push(t,n,i,i,0,i,0);else if(y)for(let f=1;f<y.length+(c?1:0);f++){let[[m,w],[T,b]]=[y[f-1],y[f%y.length]],[W,X]=[Math.hypot(T-m,b-w)/2,Math.atan2(b-w,T-m)];e.push((m+T)/2,(w+b)/2,W+i,i,X,i,0)}else{let f=Math.min(
h,a/2,l/2);e.push(t,n,a/2,l/2,r,f,s==="rect"?0:1)}return!0}var g=M(e=>{let o=[];return U(o,e,0,0,0)?Float64Array.from(o):null}),x=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(o,t){let n=this.count++*8;if(n===this.floats.length){let r=new Float32Array(2*n),s=new Uint32Array(r.buffer);s.set(this.integers),Object.assign(this,{floats:r,integers:s})}return this.floats[n+6]=o,this.integers[n+7]=t,n}addCircle({drawX:o,drawY:t},n,r,s){
let a=this.next(0,s),{floats:l}=this;l[a]=o[r]-this.centreX,l[a+1]=t[r]-this.centreY,l[a+2]=l[a+3]=l[a+5]=n[r],l[a+4]=0}addTemplate({drawX:o,drawY:t,drawAngle:n},r,s,a){let l=o[s]-this.centreX,i=t[s]-this.centreY,c=Math.cos(n[s]),h=Math.sin(n[s]);for(let u=0;u<r.length;u+=7){let E=r[u+6],d=this.next(E,a),{floats:p}=this;for(let f=0;f<(E<0?6:2);f+=2)p[d+f]=l+c*r[u+f]-h*r[u+f+1],p[d+f+1]=i+h*r[u+f]+c*r[u+f+1];if(E<0)continue;let y=r[u+3]?0:2*this.pixel/2;p[d+2]=r[u+2]+y,p[d+3]=r[u+3]+y,p[d+4]=r[u+
4]+n[s],p[d+5]=r[u+5]+y}}};var Q=4,Z=1<<18;function B(){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d")}function ee(e,o){e.fillStyle=D(e,o),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${o}, ${o})`);let t=`${e.fillStyle}`,n=t[0]==="#"?t.match(/\w\w/g)?.map(c=>`0x${c}`):t.match(/-?\d[\d.e-]*/g),[r,s,a,l=1]=(n??[]).map(Number),i=t[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(r*i,s*i,a*i,l*255).buffer)[0]}function te(){let e=B(),o=new Map;return t=>{
let n=o.get(t);return n===void 0&&(o.size===Z&&o.clear(),o.set(t,n=ee(e,t))),n}}var I=class{instances=new x;palette=te();layer=B();layerIsPainted=!1;layerCount=0;begin(o,{background:t="transparent",transform:n,pixel:r}){let{width:s,height:a}=o.canvas,[l,,,i,c,h]=n,u={centreX:(s/2-c)/l,centreY:(a/2-h)/i};Object.assign(this.instances,u,{pixel:r,count:0}),this.layerIsPainted=!1,this.layerCount=0;let E=this.palette(t),[d,p,y,f]=[0,8,16,24].map(m=>(E>>m&255)/255);o.viewport(0,0,o.drawingBufferWidth,o.
drawingBufferHeight),o.clearColor(d*f,p*f,y*f,f),o.clear(o.COLOR_BUFFER_BIT)}openLayer({width:o,height:t}){let{layer:n}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(n.canvas.width!==o||n.canvas.height!==t)&&Object.assign(n.canvas,{width:o,height:t}),n.resetTransform(),n.clearRect(0,0,o,t)),n}flush(o,{transform:t}){let{instances:n}=this;n.count&&o.drawInstances(n.integers,n.count,t[0],t[3]),this.layerIsPainted&&o.drawLayer(this.layer.canvas),n.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({
canvas:o},t,n){let{instances:r}=this,{state:s}=n.world,a=C(n.world),l="",i=0;for(let c=0;c<s.count;c++){if(!v(s,a,c))continue;let h=n.style?.(c);if(!v(s,a,c))continue;let u=h?.fill===void 0?N(a,c):h.fill,E=a.geometries[c],d=E.shape==="circle"?void 0:g(E);if(d===null||typeof u!="string"||h?.stroke||h?.image){n.bodies(this.openLayer(o),c,c+1);continue}this.layerIsPainted&&this.layerCount<Q&&this.flush(t,n),u!==l&&(i=this.palette(l=u)),d?r.addTemplate(s,d,c,i):r.addCircle(s,a.radii,c,i)}}};function ne(e,o){
if(!("offsetLeft"in e))return;let{offsetLeft:t,offsetTop:n,clientLeft:r,clientTop:s,clientWidth:a,clientHeight:l}=e;o.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${t+r}px; top: ${n+s}px;
    width: ${a}px; height: ${l}px`,o.isConnected||e.after(o)}function ue(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let o=e,t=o.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!t){let a=o.getContext("2d");if(!a)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:l=>l.paint(a)}}let n=new I,r=n.layer.canvas,
s=t.isContextLost()?null:A(t);return o.addEventListener("webglcontextlost",a=>{a.preventDefault(),s=null}),o.addEventListener("webglcontextrestored",()=>s=A(t)),{canvas:e,get webgl(){return!!s&&!t.isContextLost()},release:()=>r.remove(),render(a){if(!s||t.isContextLost())return n.layerIsPainted=!1,a.paint(n.openLayer(e)),ne(e,r);r.isConnected&&r.remove(),n.begin(t,a),a.under?.(n.openLayer(e)),n.addBodies(t,s,a),a.over?.(n.openLayer(e)),n.flush(s,a)}}}export{ue as createRenderer};
