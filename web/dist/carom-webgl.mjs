var p=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],A0="#e6b42266",z0=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],U=v=>v?.[Symbol.for("carom.looks")],u=({alive:v},{types:x},y)=>v[y]&&!(x[y]&16);function B0({colors:v,types:x,geometries:y},w){let z=v[w];if(z)return z;let B=x[w];if(B)return B&8?A0:p[B];let{shape:D}=y[w];return D==="circle"||D==="sphere"?p[0]:z0[w%z0.length]}var K0=({color:v,sensor:x})=>v??(x?A0:void 0),C0=(v,x)=>v.parts?.flatMap(y=>C0(y,K0(y)??x).map(w=>({color:w.color,
geometry:{...v,parts:[w.geometry]}})))??[{color:x,geometry:v}],D0=m(v=>{let x=C0(v);return x.some(({color:y})=>y)?x:null}),J0=4096,g=new Map;function E0(v,x){let y=typeof x!="string"||g.get(x);if(y===void 0&&g.size<J0){let{shadowColor:w}=v,[z,B]=["red","blue"].map(D=>(v.shadowColor=D,v.shadowColor=x,v.shadowColor));v.shadowColor=w,g.set(x,y=z===B),y||console.warn(`Carom: ${JSON.stringify(x)} is not a CSS colour, so the default is drawn.`)}return y===!1?p[0]:x}function m(v){let x=new WeakMap;return y=>{
let w=x.get(y);return w===void 0&&x.set(y,w=v(y)),w}}var M0=1<<18;function r(v=1,x=1){let y=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(y,{width:v,height:x}),y.getContext("2d")}function t0(v,x){v.fillStyle=E0(v,x),/^(#|rgb)/.test(`${v.fillStyle}`)||(v.fillStyle=`color-mix(in srgb, ${x}, ${x})`);let y=`${v.fillStyle}`,w=y[0]==="#"?y.match(/\w\w/g)?.map(I=>`0x${I}`):y.match(/-?\d[\d.e-]*/g),[z,B,D,A=1]=(w??[]).map(Number),C=y[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(z*C,B*C,D*C,A*255).
buffer)[0]}function F0(){let v=r(),x=new Map;return y=>{let w=x.get(y);return w===void 0&&(x.size===M0&&x.clear(),x.set(y,w=t0(v,y))),w}}var o=32,X=v=>Math.max(0,Math.min(Math.floor(v),o-1)),f=class{rows=new Int32Array(o);frame={};size={width:1,height:1};begin(x,y){this.rows.fill(0),this.frame=x,this.size=y}#x(x,y){let{geometries:w,radii:z,scales:B}=U(this.frame.world),D=z[x]?void 0:this.frame.boxOf?.(w[x]),A=D?Math.max(-D.left,D.left+D.width):z[x],C=D?Math.max(-D.top,D.top+D.height):z[x];return A=Math.max(A,y?.size?.[0]/2||0),C=Math.max(C,y?.size?.[1]/2||0),Math.sqrt(A*A+C*C)*(B[x]??1)+2*this.frame.pixel}meet(x,y,w,z,B=this.frame.
world.state){let{rows:D,size:A}=this,{transform:C}=this.frame,I=this.#x(x,y),G=B.drawX[x]*C[0]+C[4],H=B.drawY[x]*C[3]+C[5],F=X((G-I*C[0])*o/A.width),J=X((G+I*C[0])*o/A.width),K=X((H+I*C[3])*o/A.height),L=-1<<F&-1>>>o-1-J,e=0;for(let E=X((H-I*C[3])*o/A.height);E<=K;E++)e|=D[E]&L,w&&(D[E]|=L);for(let E=0;z&&E<z.length;E++)e|=+this.meet(x,y,w,void 0,z[E]);return e!==0}};function k(v,...x){let y=v.createProgram();return x.forEach((w,z)=>{let B=v.createShader(z?v.FRAGMENT_SHADER:v.VERTEX_SHADER);v.shaderSource(B,`#version 300 es
precision highp float; precision highp int;${w}`),v.compileShader(B),v.attachShader(y,B)}),v.linkProgram(y),v.getProgramParameter(y,v.LINK_STATUS)?y:null}function Y(v,x){let y=v.createTexture();v.bindTexture(v.TEXTURE_2D,y);for(let w of[v.TEXTURE_MIN_FILTER,v.TEXTURE_MAG_FILTER])v.texParameteri(v.TEXTURE_2D,w,x);return y}function Z(v,x){v.pixelStorei(v.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{v.texImage2D(v.TEXTURE_2D,0,v.RGBA,v.RGBA,v.UNSIGNED_BYTE,x)}finally{v.pixelStorei(v.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var G0=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var h=class{known=new WeakMap;frame=0;constructor(x){this.gl=x,this.largest=x.getParameter(x.MAX_TEXTURE_SIZE)}of(x){if(typeof x!="object")return;let{gl:y}=this,w=this.known.get(x);w||(w={texture:Y(y,y.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(x,w));let B=x instanceof ImageBitmap||(x.complete?x.src+x.currentSrc:this.frame);return w.version!==B&&(w.version=B,w.width=x.complete===!1?0:x.naturalWidth??x.videoWidth??x.displayWidth??x.width,w.height=x.naturalHeight??x.videoHeight??
x.displayHeight??x.height,w.isRefused=!(Math.max(w.width,w.height)<=this.largest),!w.isRefused&&w.width&&w.height&&this.#x(w,x)),w.isRefused?void 0:w}#x(x,y){let{gl:w}=this;w.bindTexture(w.TEXTURE_2D,x.texture);try{if(y instanceof ImageBitmap||y.naturalWidth){let z=r(x.width,x.height);z.drawImage(y,0,0,x.width,x.height),y=z.canvas}Z(w,y)}catch{x.isRefused=!0}}};var c=8,s=0,q=1,$=2,W=4,V=8,i=1024,e0=2048,I0="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",N0=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${I0}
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
  sprite = int(b.z) - ${$};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${W}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,O0=v=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${V}];
out vec4 result;
${G0}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${q}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:v},(x,y)=>`if (sprite >> 2 == ${y}) result = pick(sheets[${y}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,P0=`
out vec2 at;
void main() {
  ${I0}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,R0=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function x0(v){let x=[0,1,V].map(A=>k(v,N0,O0(A))),y=k(v,P0,R0);if(!y||x.includes(null))return null;let w=x.map(A=>(v.useProgram(A),v.uniform1iv(v.getUniformLocation(A,"sheets"),Array.from({length:V},(C,I)=>1+I)),v.getUniformLocation(A,"scale"))),z=Uint16Array.from({length:6*i},(A,C)=>4*Math.floor(C/6)+[0,1,2,2,1,3][C%6]);v.bindBuffer(v.ELEMENT_ARRAY_BUFFER,v.createBuffer()),v.bufferData(v.ELEMENT_ARRAY_BUFFER,z,v.STATIC_DRAW);let[B,D]=[0,1].map(()=>Y(
v,v.NEAREST));return v.enable(v.BLEND),v.blendFunc(v.ONE,v.ONE_MINUS_SRC_ALPHA),{sheets:new h(v),drawInstances(A,C,I,G,H){let{width:F,height:J}=v.canvas,K=Math.min(I.length,2);v.useProgram(x[K]),v.uniform3f(w[K],2*G/F,-2*H/J,1/Math.min(G,H));for(let E=I.length;E>=0;E--)v.activeTexture(v.TEXTURE0+E),v.bindTexture(v.TEXTURE_2D,E?I[E-1].texture:B);let[L,e]=[Math.min(C,i),Math.ceil(C/i)];A.fill(0,C*c,e*L*c);for(let E=0;E<e;E+=e0){let M=Math.min(e-E,e0),N=A.subarray(E*i*c);v.texImage2D(v.TEXTURE_2D,0,
v.RGBA32UI,2*L,M,0,v.RGBA_INTEGER,v.UNSIGNED_INT,N),v.drawElementsInstanced(v.TRIANGLES,6*L,v.UNSIGNED_SHORT,0,M)}},drawLayer(A){v.useProgram(y),v.bindTexture(v.TEXTURE_2D,D),Z(v,A),v.drawArrays(v.TRIANGLE_STRIP,0,4)}}}var a0=1e-6;function Q0(v,x){let y=x.filter(([C,I],G)=>C!==x.at(G-1)?.[0]||I!==x.at(G-1)?.[1]),w=[0,1].map(C=>y.reduce((I,G)=>I+G[C],0)/y.length),z=(C,[I,G])=>{let[[H,F],[J,K]]=[y[C],y[(C+1)%y.length]];return((J-H)*(G-F)-(K-F)*(I-H))/Math.hypot(J-H,K-F)},B=Math.sign(z(0,w)),D=y.reduce((C,I,G)=>Math.min(C,B*z(G,w)),1/0);return!y.every((C,I)=>B*z(I,y[(I+2)%y.length])>-a0*D)||!(D>0)?!1:(y.forEach((C,I)=>v.push(...w,...C,...y[(I+1)%y.length],-D)),!0)}function H0(v,x,y,w,z){let{shape:B,width:D,height:A,
radius:C=0,loop:I,cornerRadius:G=0,holes:H}=x,[F,J]=[Math.cos(z),Math.sin(z)],K=({x:e=0,y:E=0})=>[y+F*e-J*E,w+J*e+F*E],L=x.points?.map(K);if(B==="tilemap")return!1;if(B==="polygon")return!G&&!H?.length&&Q0(v,L);if(B==="compound")return x.parts.every(e=>H0(v,e,...K(e),z+(e.angle??0)));if(B==="circle")v.push(y,w,C,C,0,C,s);else if(L)for(let e=1;e<L.length+(I?1:0);e++){let[[E,M],[N,O]]=[L[e-1],L[e%L.length]],[t,T]=[Math.hypot(N-E,O-M)/2,Math.atan2(O-M,N-E)];v.push((E+N)/2,(M+O)/2,t+C,C,T,C,s)}else{
let e=Math.min(G,D/2,A/2);v.push(y,w,D/2,A/2,z,e,B==="rect"?s:q)}return!0}var w0=m(v=>{let x=[];return H0(x,v,0,0,0)?Float64Array.from(x):null}),d=65535/W;function L0({shape:v,cornerRadius:x},{clip:y,size:w,frame:z},{width:B,height:D}){return y&&(w||x||v!=="circle"&&v!=="ellipse"&&v!=="rect")?!1:z?z[0]+z[2]<d&&z[1]+z[3]<d:B<d&&D<d}var v0=(v,x)=>v*W+.5|x*W+.5<<16,_=class{floats=new Float32Array(i*c);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(x,y){let w=this.
count++*c;if(w===this.floats.length){let z=new Float32Array(2*w),B=new Uint32Array(z.buffer);B.set(this.integers),Object.assign(this,{floats:z,integers:B})}return this.floats[w+6]=x,this.integers[w+7]=y,w}addCircle({drawX:x,drawY:y},{radii:w,scales:z},B,D){let A=this.next(s,D),{floats:C}=this;C[A]=x[B]-this.centreX,C[A+1]=y[B]-this.centreY,C[A+2]=C[A+3]=C[A+5]=w[B]*(z[B]??1),C[A+4]=0}addGrains({spots:x,end:y,radius:w,isRound:z,colors:B},D){B.map(D).forEach((A,C)=>{for(let I=0;I<y;I+=3){if((x[I+2]|
0)%B.length!==C)continue;let G=this.next(s,A),{floats:H}=this;H[G]=x[I]-this.centreX,H[G+1]=x[I+1]-this.centreY,H[G+2]=H[G+3]=w,H[G+4]=0,H[G+5]=z?w:0}})}addSprite({drawX:x,drawY:y,drawAngle:w},z,B,{frame:D,size:A,flipX:C,clip:I},G,H,F){let J=I&&z.geometries[B].shape!=="rect",K=D?v0(D[2],D[3]):v0(H.width,H.height),L=this.next($+4*F+(J?2:0)+(C?1:0),K),{floats:e}=this,E=z.scales[B]??1,M=w[B],N=x[B]-this.centreX,O=y[B]-this.centreY;if(G){let t=(G.left+G.width/2)*E,T=(G.top+G.height/2)*E;(t||T)&&(N+=
Math.cos(M)*t-Math.sin(M)*T,O+=Math.sin(M)*t+Math.cos(M)*T)}e[L]=N,e[L+1]=O,e[L+2]=E*(A?A[0]/2:G?G.width/2:z.radii[B]),e[L+3]=E*(A?A[1]/2:G?G.height/2:z.radii[B]),e[L+4]=M,this.integers[L+5]=D?v0(D[0],D[1]):0}addTemplate({drawX:x,drawY:y,drawAngle:w},z,B,D,A=1){let C=x[B]-this.centreX,I=y[B]-this.centreY,G=Math.cos(w[B])*A,H=Math.sin(w[B])*A;for(let F=0;F<z.length;F+=c-1){let J=z[F+6],K=this.next(J<0?J*A:J,D),{floats:L}=this;for(let E=0;E<(J<0?6:2);E+=2)L[K+E]=C+G*z[F+E]-H*z[F+E+1],L[K+E+1]=I+H*
z[F+E]+G*z[F+E+1];if(J<0)continue;let e=z[F+3]?0:2*this.pixel/2;L[K+2]=z[F+2]*A+e,L[K+3]=z[F+3]*A+e,L[K+4]=z[F+4]+w[B],L[K+5]=z[F+5]*A+e}}};var n0=4,l=class{instances=new _;palette=F0();layer=r();layerIsPainted=!1;layerCount=0;footprints=new f;slots=[];begin(x,{background:y="transparent",transform:w,pixel:z}){let{width:B,height:D}=x.canvas,[A,,,C,I,G]=w,H={centreX:(B/2-I)/A,centreY:(D/2-G)/C};Object.assign(this.instances,H,{pixel:z,count:0}),this.layerIsPainted=!1,this.layerCount=0;let F=this.palette(y),[J,K,L,e]=[0,8,16,24].map(E=>(F>>E&255)/255);x.viewport(0,0,x.drawingBufferWidth,x.drawingBufferHeight),x.clearColor(J*e,K*e,L*e,e),
x.clear(x.COLOR_BUFFER_BIT)}openLayer({width:x,height:y}){let{layer:w}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(w.canvas.width!==x||w.canvas.height!==y)&&Object.assign(w.canvas,{width:x,height:y}),w.resetTransform(),w.clearRect(0,0,x,y)),w}drawInstances(x,{transform:y}){let{instances:w,slots:z}=this;w.count&&x.drawInstances(w.integers,w.count,z,y[0],y[3]),w.count=z.length=0}flush(x,y){this.drawInstances(x,y),this.layerIsPainted&&x.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:x},y,w){let{matter:z}=U(w.world);if(!z)return;let[B,D,A,C,I,G]=w.transform,H=J=>{this.layerIsPainted&&this.flush(y,w),this.instances.addGrains(J,this.palette)},F=()=>{this.openLayer(x).save(),this.layer.setTransform(B,D,A,C,I,G)};z.paint(this.layer,w.ask,w.pixel,{open:F,addGrains:H}),this.layerCount=0}addBodies({canvas:x},y,w){let{instances:z,footprints:B,slots:D}=this,{state:A}=w.world,C=U(w.world);B.begin(w,x),y.sheets.frame++;let[I,G]=["",0],H;for(let F=0,
J;F<A.count;F++){if(!u(A,C,F))continue;let K=w.style?.(F);if(w.style&&!u(A,C,F))continue;let L=K?.image;L&&L!==J&&(H=y.sheets.of(J=L));let e=K?.fill===void 0?!L&&B0(C,F):K.fill,E=C.geometries[F],M=e&&E.shape!=="circle"?w0(E):void 0,N=this.layerCount>=n0,O=w.imager?.(F,K);if(M===null||e&&typeof e!="string"||K?.stroke||L&&!(H&&L0(E,K,H))||N&&this.layerIsPainted&&B.meet(F,K,!1,O)){N&&B.meet(F,K,!0,O),w.bodies(this.openLayer(x),F,F+1);continue}this.layerIsPainted&&!N&&this.flush(y,w);for(let P=e&&A,
b=0;P;P=O?.[b++]){e!==I&&(G=this.palette(I=e));let y0=E.parts&&K?.fill===void 0&&D0(E);y0?this.addCoats(P,y0,F,e,C.scales[F]):M?z.addTemplate(P,M,F,G,C.scales[F]):z.addCircle(P,C,F,G)}if(!L||!H?.width)continue;let t=0;for(;t<D.length&&D[t]!==H;)t++;t===V&&(this.drawInstances(y,w),t=0),D[t]=H;let T=K.size||E.shape==="circle"?void 0:w.boxOf?.(E);for(let P=A,b=0;P;P=O?.[b++])z.addSprite(P,C,F,K,T,H,t)}}addCoats(x,y,w,z,B){for(let D of y){let A=w0(D.geometry);this.instances.addTemplate(x,A,w,this.palette(
D.color??z),B)}}};function S0(v,x){if(!("offsetLeft"in v))return;let{offsetLeft:y,offsetTop:w,clientLeft:z,clientTop:B,clientWidth:D,clientHeight:A}=v;x.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${y+z}px; top: ${w+B}px;
    width: ${D}px; height: ${A}px`,x.isConnected||v.after(x)}function B1(v){if(typeof v?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${v===null?null:typeof v}.`);let x=v,y=x.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!y){let A=x.getContext("2d");if(!A)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:v,webgl:!1,render:C=>C.paint(A)}}let w=new l,z=w.layer.canvas,
B=()=>{z.isConnected&&z.remove()},D=y.isContextLost()?null:x0(y);return x.addEventListener("webglcontextlost",A=>{A.preventDefault(),D=null}),x.addEventListener("webglcontextrestored",()=>D=x0(y)),{canvas:v,get webgl(){return!!D&&!y.isContextLost()},release:B,render(A){if(!D||y.isContextLost())return w.layerIsPainted=!1,A.paint(w.openLayer(v)),S0(v,z);B(),w.begin(y,A),A.under?.(w.openLayer(v)),A.world&&w.addMatter(y,D,A),A.world&&w.addBodies(y,D,A),A.over?.(w.openLayer(v)),w.flush(D,A)}}}export{B1 as createRenderer};
